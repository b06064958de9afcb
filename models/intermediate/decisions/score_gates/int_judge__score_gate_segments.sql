-- No segment may be a firm regression.
{{ slice_gate('segments', 'In the', 'There are no segments to compare.', 'Mend that segment, or accept the loss by waiving segments.') }}
