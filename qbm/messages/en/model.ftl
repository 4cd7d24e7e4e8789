model-not-set = No language model is set. Set QBM_LLM_API_KEY for Anthropic, or QBM_LLM_MODEL and QBM_LLM_BASE_URL for an OpenAI-compatible server.
model-no-key = Set QBM_LLM_API_KEY to use { $model } at { $provider }, or QBM_LLM_BASE_URL to use it at another server.
model-no-extra = Language models need QBM's llm extra. In the checkout, run: pip install '.[llm]'
model-no-web-key = Web validation needs QBM_PERPLEXITY_API_KEY.
model-timed-out = It did not answer in time. QBM_LLM_TIMEOUT sets how long to wait.
model-unreachable = Its server could not be reached.
model-malformed = Its reply was not in the form asked for.
model-cut-off = Its reply was cut off. QBM_LLM_MAX_TOKENS sets how long one may be.
model-too-long = The text is longer than it can read. Lower QBM_LLM_READING_CHARACTERS.
model-declined = It declined to answer.
model-unfinished = It did not finish its search.
model-some-answered = { $answered } of { $asked } requests were answered.
model-unchecked = In findings written by { $model }, only the words quoted from the manuscript are checked. Their reasoning, and anything that they say of scripture, is not.
model-excerpts = The manuscript is long, so for all but clarity the model read excerpts.
model-web-claims = Web validation looks at the main claims only. Claims chosen: { $count }.
model-refused = Its server { $status ->
        [401] refused the key
        [403] refused the key
        [404] does not know the model, or the address is wrong
        [429] is limiting requests, or the quota is spent
       *[other] answered with an error
    } (HTTP { $status }).
