"""The settings file, the serial link and memory."""
