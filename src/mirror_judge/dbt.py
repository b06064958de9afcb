"""dbt's own command line, with fewer garbage collections: they are a fifth of a small build."""

import gc

if __name__ == "__main__":
    gc.set_threshold(200_000)
    from dbt.cli.main import cli

    cli(prog_name="dbt")
