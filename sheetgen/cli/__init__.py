"""The command line. A command imports its stages only when it runs, so that --help is quick."""
