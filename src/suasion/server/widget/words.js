// Choosing the widget's own words. The server puts them in as WORDS and CAMPAIGN_WORDS, from the language packs.

/** "zh" for "zh-CN". Whether the campaign has the language is the server's to say. */
function languageCode(tag) {
  return tag?.trim().toLowerCase().match(/^[a-z]{2,3}(?=$|[-_])/)?.[0];
}

/** The words and their language, which is English if the campaign lacks the one asked for. */
function wordsIn(asked, campaign) {
  const packs = { ...WORDS, ...new Map(CAMPAIGN_WORDS).get(campaign) };
  const language = asked in packs ? asked : "en";
  return { language, words: packs[language] };
}
