from tests.support.command import run as run
