"""The program around the pages: launching, the window and its header."""
