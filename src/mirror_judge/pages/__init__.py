"""The pages: Flask, Jinja templates, and a SQL file for each table. They read the marts, and nothing else."""
