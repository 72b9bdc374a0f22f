"""Country Balls: World War. Send troops along roads until every ball is yours."""
