import os

# Before Qt starts: widget tests need no screen, and must not depend on the machine's language.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
