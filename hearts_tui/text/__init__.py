"""Every sentence, for both front ends: results, reasons and help."""
