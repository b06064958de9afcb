-- Suspect pairs are left out, as wins over a broken incumbent may hide a loss on the rest.
{{ suspect_scenario('null') }}
