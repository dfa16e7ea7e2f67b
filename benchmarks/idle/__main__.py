from argparse import Namespace

from env_common.serve import serve
from env_common.settings import ServerSettings

serve("benchmarks.idle.tuned:app", ServerSettings, Namespace())
