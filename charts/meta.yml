source: marts
# A cached figure would outlive the build that it came from.
cache: false
