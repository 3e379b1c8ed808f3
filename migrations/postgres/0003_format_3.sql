-- The same changes as in ../sqlite, whose comments explain them.

CREATE INDEX games_by_turn_start ON games ((deadline - 1000000 * turn_seconds)) WHERE deadline IS NOT NULL;
