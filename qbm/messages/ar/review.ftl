review-cancelled = أُلغيت المراجعة.
review-unexpected = أوقفه خطأ غير متوقع ({ $error }).
