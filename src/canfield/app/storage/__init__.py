"""What is stored, how it is read back, and how two stores are merged. See docs/saves.md."""
