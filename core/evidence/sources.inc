// Every evidence source, by the function that returns it. The order is that of the features within a group.
EVIDENCE_SOURCE(paperSource)
EVIDENCE_SOURCE(groundedSource)
EVIDENCE_SOURCE(lowerSource)
EVIDENCE_SOURCE(encoderSource)
EVIDENCE_SOURCE(wordingSource)
EVIDENCE_SOURCE(termsSource)
EVIDENCE_SOURCE(contextSource)
EVIDENCE_SOURCE(factsSource)
