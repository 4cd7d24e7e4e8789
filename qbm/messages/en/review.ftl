review-cancelled = The review was cancelled.
review-unexpected = An unexpected { $error } stopped it.
