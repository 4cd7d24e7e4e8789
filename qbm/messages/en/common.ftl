common-comma = { ", " }
