import sys

from pytest_acadeval.cli import main

sys.exit(main())
