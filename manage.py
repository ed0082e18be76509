#!/usr/bin/env python
import sys

from config.boot import manage

if __name__ == "__main__":
    manage(sys.argv)
