# A job for your .gitlab-ci.yml. It gates merge requests, and shows the results in their Tests tab.
carrysim:
  image: buildpack-deps:jammy-curl   # Any image with curl and glibc 2.35 or later.
  variables:
    CARRYSIM_URL: https://github.com/OWNER/REPOSITORY/releases/download/v0.1.0/carrysim-0.1.0-linux-x86_64.tar.gz
    CARRYSIM_SHA256: ""   # That archive's, from the release's SHA256SUMS.
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - tools=$(mktemp -d)
    - curl --fail --silent --show-error --location --output "$tools/archive" "$CARRYSIM_URL"
    - echo "$CARRYSIM_SHA256  $tools/archive" | sha256sum --check
    - tar -xzf "$tools/archive" -C "$tools" --strip-components 1
    - >-
      "$tools/bin/carrysim" check --timeout 60
      --junit report/junit.xml --html report/index.html --artifacts report/failures
  artifacts:
    when: always
    expose_as: carrysim report
    paths: [report/]
    reports:
      junit: report/junit.xml
