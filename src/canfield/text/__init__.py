"""Every sentence that a player sees or hears."""
