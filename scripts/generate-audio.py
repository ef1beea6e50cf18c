#!/usr/bin/env python3
"""Make voice packs under static/audio/. See docs/voices.md."""

import sys

from voices.generate_command import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
