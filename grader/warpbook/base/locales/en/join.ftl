# What stands between the items of each kind of list.
join-list = {", "}
join-and = {" and "}
join-sentences = {" "}
join-clauses = {"; "}
join-phrases = {", "}
