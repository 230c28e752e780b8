# The page's Level tab, and the level in reports.

## The estimate

level-tab = Level
level-open-tab = See more
level-needs-essay = Write or paste your text. Then you can see its level here.
level-after-check = You can see your level here when the check is finished.
level-failed = Margin could not find the level: { $reason }
level-none = No level
level-reads-like = This text reads like { $level }
level-reads-like-range = This text reads like { $low } to { $high }
level-in-report = This text reads like { $range }.
level-is-estimate = This is an estimate from one text, not a grade.
level-counts-own-writing = Fixes that you type count. Fixes that you accept do not.
level-excludes-fixes = Accepted fixes are not counted.
level-about = about { $level }
level-strengths = What you did well
level-next-steps = Next steps
level-show-in-text = Show it in your text

## Style

style-heading = Style
style-not-errors = These are ideas, not errors.
style-none = Margin has no ideas about the style of this text.
style-show-more = Show more
style-count = { $count ->
    [one] There is 1 idea about your style.
   *[other] There are { $count } ideas about your style.
  }
alternative-use = Use “{ $shown }”
alternative-applied = Changed.
text-type = Type of text
text-type-automatic = Automatic
text-type-inferred = Automatic: { $genre }

## Word levels

words-heading = Your words
words-by-cefr = Show word levels in my text
words-by-hsk = Show HSK levels in my text
words-legend-help = More dots mean a higher level. Choose a level to see only its words. Words that are not in Margin’s list are not counted.

## Progress

progress-heading = Your progress
progress-drafts = The drafts of this essay
progress-essays = Your essays
progress-summary = A chart of levels. The first is { $first }, and the last is { $last }.
progress-needs-more = You can see a chart here when you have two drafts or two essays.

## Reports

column-level = Estimated level
column-observations = Style observations
