"""What both environments' trainer adapters use. It loads no trainer and no OpenEnv."""
