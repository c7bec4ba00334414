# @6ef9b0cf
join-list = {"、"}
# @bb912f04
join-and = {" 和 "}
# @ed0b8942
join-sentences = {""}
# @031d34ba
join-clauses = {"；"}
# @98cbc6e3
join-phrases = {"，"}
