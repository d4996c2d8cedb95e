"""What is stored: record formats, settings, import and export. See docs/saves.md."""
