"""Runs other teams' real tools on loopback, to record the files in integration_tests/recorded."""
