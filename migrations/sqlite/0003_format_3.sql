-- Format 3.

-- When each running turn began, to find one that a clock has put in the future.
CREATE INDEX games_by_turn_start ON games ((deadline - 1000000 * turn_seconds)) WHERE deadline IS NOT NULL;
