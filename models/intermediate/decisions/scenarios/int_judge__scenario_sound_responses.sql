-- Identical responses tie, and so does a suspect pair that the candidate won.
{{ suspect_scenario("if(suspects.kind_a = 'identical', 0.5e0, least(pairs.score, 0.5e0))") }}
