# Sets `result` to a file(GLOB) pattern that matches `path` literally, as in "[2027] algorithms".
function(escape_glob result path)
  string(REGEX REPLACE "([][*?])" "[\\1]" ${result} "${path}")
  return(PROPAGATE ${result})
endfunction()
