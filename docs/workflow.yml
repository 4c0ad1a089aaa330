# An example for .github/workflows/ of a project that keeps a corpus. See reports.md.
#
# Set the repository variable GLOBORACLE_REPOSITORY to the OWNER/NAME of your copy of globoracle, and GLOBORACLE_COMMIT
# to a full commit hash in it. A private copy also needs a token in its checkout step. Then set CORPUS, INVENTORY, KNOWN
# and SUBJECT below. For an adapter of your own, build it in "replay" and "hunt", and write --subject-cmd for --subject.
# Make "gate" and "merge" the required checks.
name: globoracle

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

env:
  CORPUS: corpus
  INVENTORY: inventory.json
  KNOWN: known.jsonl
  SUBJECT: go-git
  GLOBORACLE_CACHE: ${{ github.workspace }}/.globoracle/cache
  CACHE_KEY: globoracle-ubuntu-24.04-${{ vars.GLOBORACLE_COMMIT }}

jobs:
  # Builds globoracle and the oracles once for each pinned commit.
  tools:
    runs-on: ubuntu-24.04
    steps:
      - id: cache
        uses: actions/cache@v4
        with:
          path: .globoracle
          key: ${{ env.CACHE_KEY }}
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/checkout@v5
        with:
          repository: ${{ vars.GLOBORACLE_REPOSITORY }}
          ref: ${{ vars.GLOBORACLE_COMMIT }}
          path: source
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/setup-go@v6
        with:
          go-version-file: source/go.mod
          cache: false
      - if: steps.cache.outputs.cache-hit != 'true'
        run: |
          go -C source build -o ../.globoracle/globoracle ./cmd/globoracle
          .globoracle/globoracle setup

  gate:
    needs: tools
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache/restore@v4
        with: { path: .globoracle, key: "${{ env.CACHE_KEY }}", fail-on-cache-miss: true }
      - name: Gate
        run: .globoracle/globoracle release "$CORPUS" --inventory "$INVENTORY" --format json --output evidence.json
      - name: Annotate
        if: ${{ !cancelled() }}
        run: .globoracle/globoracle report evidence.json --format github
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with: { name: evidence, path: evidence.json }

  replay:
    needs: tools
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache/restore@v4
        with: { path: .globoracle, key: "${{ env.CACHE_KEY }}", fail-on-cache-miss: true }
      # Findings (1) and gaps (3) are for the merged report to judge.
      - run: |
          .globoracle/globoracle replay "$CORPUS" --subject "$SUBJECT" --known "$KNOWN" --setup \
            --shard "$SHARD/${{ strategy.job-total }}" --format json --output "shard-$SHARD.json" || [[ $? == [13] ]]
      - uses: actions/upload-artifact@v4
        with: { name: "shard-${{ matrix.shard }}", path: "shard-${{ matrix.shard }}.json" }

  # It runs even if a shard has failed, as a skipped job would count as passed.
  merge:
    needs: replay
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/cache/restore@v4
        with: { path: .globoracle, key: "${{ env.CACHE_KEY }}", fail-on-cache-miss: true }
      - uses: actions/download-artifact@v5
        with: { pattern: shard-*, merge-multiple: true }
      # go-git answers only ignore cases. Take --allow-gaps out for a subject that owes every answer.
      - name: Merge and render
        run: |
          .globoracle/globoracle report shard-*.json --allow-gaps --format json --output report.json || [[ $? == [13] ]]
          .globoracle/globoracle report report.json --format html --output report.html || [[ $? == [13] ]]
          .globoracle/globoracle report report.json --format markdown >> "$GITHUB_STEP_SUMMARY" || [[ $? == [13] ]]
      - uses: actions/upload-artifact@v4
        with: { name: report, path: report.* }
      - name: Verdict
        run: .globoracle/globoracle report report.json --format github

  # A hunt is spread by seed, and its reports are not merged. The jobs may find the same fault.
  hunt:
    if: github.event_name == 'schedule'
    needs: tools
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    env:
      SEED: ${{ github.run_number }}${{ matrix.part }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache/restore@v4
        with: { path: .globoracle, key: "${{ env.CACHE_KEY }}", fail-on-cache-miss: true }
      - run: .globoracle/globoracle hunt --subject "$SUBJECT" --known "$KNOWN" --setup --seed "$SEED" --for 60s --out "found-$SEED.jsonl"
      - if: failure()
        uses: actions/upload-artifact@v4
        with: { name: "found-${{ matrix.part }}", path: found-*.jsonl }
