"""Everything that can appear on the LCD, one page a module."""
