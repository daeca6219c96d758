"""The TableGen language: lexer, preprocessor, parser, scopes and a lazy evaluator. Start at `record_keeper`."""
