package web

import (
	"errors"
	"net/http"

	"recess/internal/names"
	"recess/web/accounts"
)

type linkForm struct {
	Username string
	IsReset  bool
}

func (s *site) linkPage(v *visit) error {
	account, err := s.Accounts.Linked(v.ctx(), v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return s.render(v, "link", linkForm{Username: account.Username, IsReset: account.Username != ""})
}

func (s *site) useLink(v *visit) error {
	link := v.r.PathValue("id")
	account, err := s.Accounts.Linked(v.ctx(), link)
	if err != nil {
		return err
	}
	token, err := s.Accounts.UseLink(v.ctx(), link, v.field("username"), v.field("password"))
	if err != nil {
		return s.renderForm(v, err, "link", linkForm{Username: names.Line(v.field("username")), IsReset: account.Username != ""})
	}
	return s.replaceLogin(v, token, "/")
}

type passwordForm struct{ Changed bool }

func (s *site) passwordPage(v *visit) error {
	return s.render(v, "password", passwordForm{Changed: v.r.Form.Has("changed")})
}

func (s *site) changePassword(v *visit) error {
	token, err := s.Accounts.ChangePassword(v.ctx(), v.Account, v.field("current"), v.field("password"), s.browserOf(v))
	if errors.Is(err, accounts.ErrWrongPassword) {
		err = refusalError{status: http.StatusForbidden, text: "The current password is wrong."}
	}
	if err != nil {
		return s.renderForm(v, err, "password", passwordForm{})
	}
	return s.replaceLogin(v, token, "/password?changed")
}
