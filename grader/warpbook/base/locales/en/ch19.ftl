ch19-epsilon-matters = The mean square of these rows is no larger than epsilon. Where does yours add it?
ch19-rotary-axes = x is the element, y the head and z the token. Which element is its partner, and what is its token's position?
ch19-gate-overflow = expf is infinite above 88. Dividing by infinity gives 0, but infinity over infinity is nan.
ch19-cache-axes = x is the element and y the head. Is every position counted, each with its weight on one common scale?
ch19-which-kv-head = x is the element and y the head. Which of the kv_heads does that head use, and how far apart are its positions?
ch19-common-largest = expf overflows above 88, and is 0 below -104. Is each weight measured from the largest score of all?
ch19-share = uniform is { $uniform }. Token { $token } is number { $rank } in the ranking, and its share is from { $from } to { $to }.
ch19-equal-logits = Equal logits each take a place, the lowest id first.
ch19-one-thread-has-several = Can one thread hold several of the first k?
ch19-shift-logits = expf overflows above 88, and is 0 below -104. What can you subtract from every logit?
ch19-attention-axes = x is the element, y the token and z the head.
ch19-running-largest = These scores are hundreds from zero, and rise or fall from key to key. Is each weight measured from the largest score so far, among the keys that its query may see?
ch19-needs-tensor-cores =
    the answer is right, but the tensor cores did { GROUPED($done) } of its { GROUPED($needed) } multiply-adds
    Both the scores and the weighted sum of the values are matrix products.
ch19-wrong-sample = an element of out is { $actual }, and should be { $expected }
ch19-in-the-cache = This is layer { $layer }'s part of the cache, after the token at position { $position }. y is the position. { $advice }
ch19-wrong-keys = That position's key should be the key matrix times the normalised x, turned by its position. The others stay as they are.
ch19-wrong-values = That position's value should be the value matrix times the normalised x, and is not turned. The others stay as they are.
ch19-first-attention = The cache is right, and this model's feed-forward block adds nothing. The first token can only attend to itself, and so gets its own value. Does yours, and what is added to x?
ch19-later-attention = The cache is right, and so is position 0, where the query does not matter. Is the query turned too, and does it see every position up to its own?
ch19-feed-forward = This model's attention adds nothing. Check the feed-forward block's gain, which product is the gate, and what is added to x.
ch19-wrong-logits = x was right. The logits are the head times the normalised x.
ch19-wrong-token = The logits are right. Does sample_top_k get k, the temperature and the random number as they were given?
