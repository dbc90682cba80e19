"""Who people are from table to table: their results, ratings and progress."""
