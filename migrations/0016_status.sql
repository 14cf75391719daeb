-- When a job first fell due. Each retry moves due_at, which hides how long it has waited.
ALTER TABLE outbox ADD COLUMN owed_since INTEGER;
UPDATE outbox SET owed_since = due_at;
