from polyhall.play.feature import Feature

USAGE = Feature(folder=__package__, servicers=["servicer:UsageServicer"])
