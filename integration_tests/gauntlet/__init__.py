"""Simulated launches with a known truth. Each kind gives the rows of one run, which becomes an experiment."""
