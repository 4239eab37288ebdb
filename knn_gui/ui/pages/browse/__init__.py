"""The Browse page: a query's ranked neighbours, the embedding and the audit findings."""
