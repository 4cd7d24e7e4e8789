CREATE FULLTEXT INDEX qbm_hadith_text IF NOT EXISTS FOR (h:Hadith) ON EACH [h.search_text]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}}
