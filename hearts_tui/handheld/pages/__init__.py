"""The pages of the handheld, grouped as its menus are."""
