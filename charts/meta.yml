source: marts
# A cached figure would outlive the build that it came from.
cache: false
style: {frame: {width: 1200}}
