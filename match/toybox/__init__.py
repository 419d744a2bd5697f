"""The toy box: a table on which anything may be built, and knocked down."""
