UNWIND $ids AS id
MATCH (a:Amendment {id: id, managed: true})
RETURN a.document AS document, a.document_hash AS document_hash
