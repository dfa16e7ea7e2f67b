"""What both environments share: server, client, episode tokens and the evaluation loop."""
