"""Place, flick and pull, each written once. A game confines one by giving it a site."""
