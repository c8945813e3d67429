"""The wording that both front ends share: results, reasons and help."""
