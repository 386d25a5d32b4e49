"""What every route is built from: requests, replies, schemas, checks and limits."""
