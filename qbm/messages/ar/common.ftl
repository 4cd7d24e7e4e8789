common-comma = { "، " }
